; Installs Rebote for one user, with no administrator. `build` defines the names in capitals.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name Rebote
BrandingText "Rebote ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Rebote"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Rebote"
!define CLASSES "Software\Classes"
!define PROGRAM "$INSTDIR\bin\rebote.exe"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(work_stays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between them. Any other gets the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational

!macro WORDS name english spanish
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_SPANISHINTERNATIONAL} "${spanish}"
!macroend
!insertmacro WORDS welcome \
  "Rebote teaches how 2D games work, and lets you make your own.$\n$\nIt will be installed for your account only, and needs no administrator." \
  "Rebote enseña cómo funcionan los juegos 2D, y te deja crear los tuyos.$\n$\nSe instalará solo para tu cuenta, y no necesita permisos de administración."
!insertmacro WORDS work_stays \
  "Rebote will be removed. Your progress and your games will stay." \
  "Se va a desinstalar Rebote. Tu progreso y tus juegos se conservan."
!insertmacro WORDS is_open "Rebote is open. Close it, and try again." "Rebote está abierto. Ciérralo y vuelve a intentarlo."
!insertmacro WORDS replay "Rebote replay" "Repetición de Rebote"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Rebote
VIAddVersionKey /LANG=0 FileDescription Rebote
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright MIT

; A running program's file cannot be opened for writing.
!macro WAIT_UNTIL_CLOSED
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(is_open)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro REFRESH_FILE_TYPES
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro WAIT_UNTIL_CLOSED
  ; An earlier version's lessons and libraries must not mix with these.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The shortcut starts in this folder, and so do the dialogs that save a file.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Rebote.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\.rebote" "" Rebote.Replay
  WriteRegStr HKCU "${CLASSES}\Rebote.Replay" "" "$(replay)"
  WriteRegStr HKCU "${CLASSES}\Rebote.Replay\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Rebote.Replay\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro REFRESH_FILE_TYPES

  WriteRegStr HKCU "${LISTING}" DisplayName Rebote
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WAIT_UNTIL_CLOSED
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Rebote.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.rebote" ""
  ${If} $0 == Rebote.Replay
    DeleteRegKey HKCU "${CLASSES}\.rebote"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\Rebote.Replay"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro REFRESH_FILE_TYPES
SectionEnd
