; Installs for one user, so it needs no administrator. installer.py passes the names in capitals,
; and each $(Sentence) is in words.py.
; The player's settings, scores and games are kept elsewhere, and nothing here touches them.

; A Wine without 32-bit support needs a 64-bit installer. NSIS on Windows can make only a 32-bit one.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!include "${FILE_TYPES}"

!define NAME "Mine Hunter"
!define GAME "$INSTDIR\minehunter.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\MineHunter"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

; The uninstaller exists as a file only while makensis runs, so it must be signed from here.
!ifdef SIGNING_PYTHON
  !uninstfinalize '"${SIGNING_PYTHON}" -m windows.signing "%1"' = 0
!endif

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE_PICTURE}"
!define MUI_HEADERIMAGE
!define MUI_HEADERIMAGE_RIGHT
!define MUI_HEADERIMAGE_BITMAP "${HEADER_PICTURE}"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WillBeRemoved)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; NSIS takes the language of Windows, or else the first of these.
!include /CHARSET=UTF8 "${LANGUAGES}"

; Windows will not open a running program for writing. Going on would leave it half replaced.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
      Abort "$(IsRunning)"
    ${EndIf}
  ${Loop}
!macroend

; By name, never the whole folder: the player may have chosen one that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "$INSTDIR\minehunter-cli.exe"
  RMDir /r "$INSTDIR\minehunter-files"
  Delete "${GAME}"
  Delete "$INSTDIR\minehunter-cli.exe"
  Delete "$INSTDIR\minehunter-speaker.exe"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
!macroend

!macro Associate EXTENSION DESCRIPTION IS_OURS
  WriteRegStr HKCU "Software\Classes\MineHunter.${EXTENSION}" "" "${DESCRIPTION}"
  WriteRegStr HKCU "Software\Classes\MineHunter.${EXTENSION}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKCU "Software\Classes\MineHunter.${EXTENSION}\shell\open\command" "" '"${GAME}" "%1"'
  WriteRegStr HKCU "Software\Classes\.${EXTENSION}\OpenWithProgids" "MineHunter.${EXTENSION}" ""
  !if ${IS_OURS} = 1
    WriteRegStr HKCU "Software\Classes\.${EXTENSION}" "" "MineHunter.${EXTENSION}"
  !endif
!macroend

!macro Dissociate EXTENSION DESCRIPTION IS_OURS
  DeleteRegKey HKCU "Software\Classes\MineHunter.${EXTENSION}"
  DeleteRegValue HKCU "Software\Classes\.${EXTENSION}\OpenWithProgids" "MineHunter.${EXTENSION}"
  !if ${IS_OURS} = 1
    DeleteRegKey HKCU "Software\Classes\.${EXTENSION}"
  !endif
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(NeedsNewerWindows)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram  ; An old version's libraries must not outlive it.
  SetOutPath "$INSTDIR"
  File /r "${FROZEN}\*"
  File "${NOTICES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  CreateShortcut "${SHORTCUT}" "${GAME}"
  !insertmacro EachFileType Associate
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  !insertmacro EachFileType Dissociate
  ${RefreshShellIcons}
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
