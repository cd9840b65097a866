print_needs = [tutor, writing, pixbuf]
print = declare_dependency(
  dependencies: print_needs,
  link_with: static_library(
    'print',
    'figure.c',
    'gaps.c',
    'illustration.c',
    'key.c',
    'library-sheet.c',
    'paper.c',
    'sheet.c',
    'summary.c',
    'worked-tick.c',
    'worksheet.c',
    dependencies: print_needs,
  ),
)
