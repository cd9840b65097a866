/* Writes values that are both JSON and JavaScript, and are safe inside a <script>. */
#pragma once

#include <glib.h>

void json_add_text(GString *json, const char *text);

/* Ends an array or an object whose items were each written with a comma after them. */
void json_close(GString *json, char bracket);

/* Through gzip, in Base64. loader/loader.js reads it. */
char *text_packed(const GString *text);
