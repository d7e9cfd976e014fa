carom_add_tests(carom-window-tests LIBRARIES carom_widget_main
    LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/on-desktop.sh PROPERTIES RUN_SERIAL ON)
target_compile_definitions(carom-window-tests PRIVATE CAROM_PROGRAM="$<TARGET_FILE:carom>")
add_dependencies(carom-window-tests carom)

foreach(scale 1.25 2)
    add_test(NAME PickingTestAt${scale} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/on-desktop.sh
        $<TARGET_FILE:carom-window-tests> PickingTest)
    set_tests_properties(PickingTestAt${scale}
        PROPERTIES RUN_SERIAL ON ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()

add_test(NAME WaylandTest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/on-wayland.sh $<TARGET_FILE:carom>)
