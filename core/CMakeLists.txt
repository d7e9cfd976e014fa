find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE qt_sources CONFIGURE_DEPENDS formats/qt/*.cpp report/*.cpp scene/qt/*.cpp)
file(GLOB_RECURSE scene_sources CONFIGURE_DEPENDS scene/*.cpp)
list(REMOVE_ITEM sources ${qt_sources} ${scene_sources})
list(REMOVE_ITEM scene_sources ${qt_sources})
add_library(carom_core STATIC ${sources})
carom_join_sources(carom_core)
add_library(Carom::Core ALIAS carom_core)
target_include_directories(carom_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/carom> ${PCG_INCLUDE_DIR})
target_compile_features(carom_core PUBLIC cxx_std_20)
target_link_libraries(carom_core PUBLIC glm::glm tl::expected Threads::Threads
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# A fused multiply-add rounds differently, and a game has to be the same on every machine.
target_compile_options(carom_core PUBLIC -ffp-contract=off PRIVATE -fno-math-errno)
target_precompile_headers(carom_core PRIVATE
    <algorithm> <map> <memory> <optional> <span> <string> <vector>
    <glm/geometric.hpp> <pcg_random.hpp> <tl/expected.hpp>)

# Apart from the games, since what is only for show may use the system's maths library.
add_library(carom_scene STATIC EXCLUDE_FROM_ALL ${scene_sources})
carom_join_sources(carom_scene)
target_link_libraries(carom_scene PUBLIC carom_core)

if(PROJECT_IS_TOP_LEVEL)
    include(CMakePackageConfigHelpers)
    set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Carom)
    set_target_properties(carom_core PROPERTIES EXPORT_NAME Core)
    install(TARGETS carom_core EXPORT CaromTargets COMPONENT Library)
    install(EXPORT CaromTargets NAMESPACE Carom:: DESTINATION ${config_folder} COMPONENT Library)
    install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/carom/core COMPONENT Library
        FILES_MATCHING PATTERN *.h PATTERN qt EXCLUDE
        REGEX "/formats/(grid|ldtk|maps|resolved)$" EXCLUDE)
    write_basic_package_version_file(CaromConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES CaromConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/CaromConfigVersion.cmake
        DESTINATION ${config_folder} COMPONENT Library)
endif()
if(NOT CAROM_BUILD_PROGRAMS)
    return()
endif()

# The part of file handling that needs Qt, kept apart so that games can embed the rest.
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
add_library(carom_files STATIC ${qt_sources})
carom_join_sources(carom_files)
target_link_libraries(carom_files PUBLIC carom_scene Qt6::Gui PRIVATE ZLIB::ZLIB ${ZSTD_LIBRARY})
target_precompile_headers(carom_files PRIVATE
    <QFileInfo> <QImage> <QXmlStreamReader> <glm/geometric.hpp> <pcg_random.hpp> <tl/expected.hpp>)
