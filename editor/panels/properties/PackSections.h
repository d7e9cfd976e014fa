#pragma once

#include <QCoreApplication>

class QWidget;

namespace carom {

class Document;
class PropertyFilter;
class ScrollingForm;

/// The sections of the property panel that do not come from the settings table.
class PackSections {
    Q_DECLARE_TR_FUNCTIONS(carom::PackSections)

public:
    static void addHardRules(Document& document, ScrollingForm& form, PropertyFilter& filter);
    static void addMedia(Document& document, ScrollingForm& form, PropertyFilter& filter);
    static QWidget* levelName(Document& document);
    static void addNames(Document& document, ScrollingForm& form);
};

} // namespace carom
