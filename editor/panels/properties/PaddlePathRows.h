#pragma once

#include <QWidget>

namespace carom {

class Document;
class ScopeSwitch;

/// The paddle's path: its shape, whose it is, and its points. Widgets' names start with
/// `paddle.path`.
class PaddlePathRows : public QWidget {
    Q_OBJECT

public:
    PaddlePathRows(Document& document, const ScopeSwitch& scope, QWidget* parent = nullptr);

private:
    QWidget* shapeRow();
    QWidget* overrideMarker();

    Document& m_document;
    const ScopeSwitch& m_scope;
};

} // namespace carom
