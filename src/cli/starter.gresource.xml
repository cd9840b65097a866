<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource>
    <file>starter/en.md</file>
    <file>starter/es.md</file>
    <file>starter/lesson-en.yaml</file>
    <file>starter/lesson-es.yaml</file>
  </gresource>
</gresources>
