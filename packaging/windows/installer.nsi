; Installs for one user, and so needs no administrator. package.sh defines the names in braces.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ronda"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\ronda-editor.exe"

Name Ronda
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Ronda"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString RUNNING ${LANG_ENGLISH} "Close Ronda, and then try again."
LangString RUNNING ${LANG_FRENCH} "Fermez Ronda, puis réessayez."
LangString RUNNING ${LANG_GERMAN} "Schließen Sie Ronda und versuchen Sie es dann erneut."
LangString RUNNING ${LANG_SPANISH} "Cierre Ronda y vuelva a intentarlo."

; A running program cannot be opened for writing.
!macro WaitForEditor
  ${DoWhile} ${FileExists} "$INSTDIR\ronda-editor.exe"
    ClearErrors
    FileOpen $0 "$INSTDIR\ronda-editor.exe" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro AnnounceAssociations
  System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro WaitForEditor
  SetOutPath $INSTDIR
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The shortcut starts in this folder, which is where a new level is offered to be saved.
  SetOutPath $DOCUMENTS
  CreateShortcut "$SMPROGRAMS\Ronda.lnk" "$INSTDIR\ronda-editor.exe"

  WriteRegStr HKCU "${CLASSES}\.ronda" "" Ronda.Level
  WriteRegStr HKCU "${CLASSES}\Ronda.Level" "" "Ronda level"
  WriteRegStr HKCU "${CLASSES}\Ronda.Level\DefaultIcon" "" "$INSTDIR\ronda-editor.exe,0"
  WriteRegStr HKCU "${CLASSES}\Ronda.Level\shell\open\command" "" '"$INSTDIR\ronda-editor.exe" "%1"'
  !insertmacro AnnounceAssociations

  WriteRegStr HKCU "${ENTRY}" DisplayName Ronda
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\ronda-editor.exe,0"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Only what was installed is removed. The user's own files stay, and so do drafts of unsaved work.
Section Uninstall
  !insertmacro WaitForEditor
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  RMDir "$LOCALAPPDATA\ronda\drafts"
  RMDir "$LOCALAPPDATA\ronda"
  Delete "$SMPROGRAMS\Ronda.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.ronda" ""
  ${If} $0 == Ronda.Level
    DeleteRegKey HKCU "${CLASSES}\.ronda"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\Ronda.Level"
  DeleteRegKey HKCU "Software\GSettings\org\ronda"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro AnnounceAssociations
SectionEnd
