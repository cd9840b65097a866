/* Mends what word processors and hurried fingers do to Markdown: "•" for "-", "##Title" with no
 * space, "<!—" for "<!--". Every line keeps its number, and code blocks are left alone. */
#pragma once

char *tidy_markdown(const char *text);
