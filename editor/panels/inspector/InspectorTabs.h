#pragma once

#include <QTabWidget>

namespace carom {

class Document;

/// The Inspector of what is selected, and beside it the custom properties of the level and the
/// pack.
class InspectorTabs : public QTabWidget {
    Q_OBJECT

public:
    enum Tab { SelectionTab, LevelTab };

    explicit InspectorTabs(Document& document, QWidget* parent = nullptr);
};

} // namespace carom
