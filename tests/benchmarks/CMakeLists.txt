find_package(benchmark REQUIRED)
find_library(BOX2D_LIBRARY box2d REQUIRED)

# Every source in this folder joins the program; each registers its own benchmarks.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(carom-bench ${sources} ../core/support/Allocations.cpp ../core/support/Scenes.cpp ../core/support/Lively.cpp)
carom_join_sources(carom-bench)
target_link_libraries(carom-bench PRIVATE carom_editor carom_shared benchmark::benchmark_main ${BOX2D_LIBRARY})
target_compile_definitions(carom-bench PRIVATE CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

find_package(Qt6 REQUIRED COMPONENTS 3DExtras)
add_executable(carom-probe probe/Probe.cpp probe/UsualWay.cpp)
carom_join_sources(carom-probe)
target_link_libraries(carom-probe PRIVATE carom_editor Qt6::3DExtras Qt6::Test)
target_compile_definitions(carom-bench PRIVATE CAROM_PROBE="$<TARGET_FILE:carom-probe>")
add_dependencies(carom-bench carom-probe)
