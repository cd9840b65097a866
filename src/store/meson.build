store_needs = [lesson, gio]
store = declare_dependency(
  dependencies: store_needs,
  link_with: static_library(
    'store',
    'address.c',
    'csv.c',
    'entries.c',
    'ledger.c',
    'merge.c',
    'mode.c',
    'profiles.c',
    'progress.c',
    'replay-lesson.c',
    'replay-read.c',
    'replay-write.c',
    'save-file.c',
    'setup.c',
    'transfer.c',
    dependencies: store_needs,
  ),
)
