find_path(SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
find_library(SNDFILE_LIBRARY sndfile REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/editor/(viewport|audio)/[^/]+/[^/]+$")
add_library(carom_editor STATIC ${sources})
carom_join_sources(carom_editor)
carom_use_moc(carom_editor)
target_link_libraries(carom_editor
    PUBLIC carom_files Qt6::Widgets
    PRIVATE Qt6::Svg ${SNDFILE_LIBRARY})
target_include_directories(carom_editor SYSTEM PRIVATE ${SNDFILE_INCLUDE_DIR})
# Under the sanitizers, optimising the editor takes longer than it saves.
target_compile_options(carom_editor PRIVATE $<$<CONFIG:Debug>:-O0>)
target_precompile_headers(carom_editor PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QLabel> <QMouseEvent> <QPainter> <QSettings> <QTimer>
    <QUndoStack> <QWidget> <glm/geometric.hpp> <pcg_random.hpp> <tl/expected.hpp>)

# Adds the sources in `folder`, which alone use these modules of Qt. Where one is missing, or the
# option is off, it adds those in the folder `absent` beside it.
function(carom_add_optional_part name option folder)
    set(modules ${ARGN})
    option(${option} "Use Qt's ${modules}, if they are there" ON)
    if(${option})
        find_package(Qt6 QUIET OPTIONAL_COMPONENTS ${modules})
    endif()
    list(TRANSFORM modules PREPEND Qt6::)
    foreach(module IN LISTS modules)
        if(NOT ${option} OR NOT TARGET ${module})
            message(WARNING "Carom is built without ${module}, and so without ${name}.")
            cmake_path(REPLACE_FILENAME folder absent)
            set(modules)
            break()
        endif()
    endforeach()
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    string(MAKE_C_IDENTIFIER carom_${folder} part)
    add_library(${part} OBJECT ${sources})
    carom_join_sources(${part})
    target_link_libraries(${part} PRIVATE carom_files ${modules})
    target_link_libraries(carom_editor PRIVATE ${part})
endfunction()

carom_add_optional_part("its 3D view" CAROM_WITH_3D viewport/qt3d 3DCore 3DRender)
carom_add_optional_part(sound CAROM_WITH_SOUND audio/multimedia Multimedia)

file(GLOB files CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(carom_editor resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/levels/*.carom)
qt_add_resources(carom_editor levels PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${files})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    list(APPEND translations ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${name}.qm DEPENDS ${file} VERBATIM
        COMMAND Qt6::lrelease -silent ${file} -qm ${name}.qm)
endforeach()
qt_add_resources(carom_editor translations PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})

file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md
    ${PROJECT_SOURCE_DIR}/docs/formats/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(carom_editor manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${files})
