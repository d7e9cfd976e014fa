carom_add_tests(carom-editor-tests LIBRARIES carom_widget_main
    PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
