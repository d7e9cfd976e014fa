carom_add_tests(carom-editor-tests LIBRARIES carom_widget_main carom_web
    PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
