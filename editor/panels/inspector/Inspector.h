#pragma once

#include <QStackedWidget>

namespace carom {

class Document;

/// Shows the selected object, or else the brick kind or power-up that is being painted.
class Inspector : public QStackedWidget {
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);
};

} // namespace carom
