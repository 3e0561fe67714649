clean: 문제가 없습니다.
checked: "오류 {errors}개, 경고 {warnings}개"
translated: "{language} 번역: 문구 {total:,}개 중 {done:,}개({percent}%)."
untranslated: "빠진 문구 {missing:,}개, 영어와 같은 문구 {copies:,}개."
list_missing: "목록을 보려면 --missing {language} 옵션을 붙이세요."
no_display: "화면을 찾지 못했습니다. 데스크톱에서 실행하거나, 창 없이 하려면 'madang run'을 쓰세요."
no_opengl: "마당을 실행하려면 OpenGL 3.3이 필요합니다."
no_library: "시스템 라이브러리가 없습니다 ({cause})."
with_advice: "{problem} {advice}"
advice:
  opengl:
    linux: "그래픽 드라이버를 업데이트하세요 (데비안·우분투: apt install libgl1 libglu1-mesa libgl1-mesa-dri)."
    windows: "그래픽 칩 제조사(AMD, Intel, NVIDIA)의 최신 드라이버를 설치하세요. 가상 머신이나 원격 데스크톱에서는 OpenGL을 쓰지 못할 수 있습니다."
    macos: "OpenGL은 macOS에 들어 있으니 macOS를 업데이트하세요. 가상 머신에서는 OpenGL을 쓰지 못할 수 있습니다."
  library:
    linux: "데비안·우분투: apt install libgl1 libglu1-mesa libgl1-mesa-dri libfontconfig1"
    windows: "빠진 파일이 없도록 마당의 압축을 다시 풀거나 다시 설치하세요. 그래도 안 되면 Microsoft Visual C++ 재배포 가능 패키지를 설치하고 그래픽 드라이버를 업데이트하세요."
    macos: "빠진 파일이 없도록 마당의 압축을 다시 풀거나 다시 설치하세요. 그래도 안 되면 macOS를 업데이트하세요."
crashed: "오류로 마당이 종료되었습니다. 로그와 지금까지의 게임은 여기에 있습니다: {folder}"
