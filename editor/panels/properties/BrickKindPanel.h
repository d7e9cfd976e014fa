#pragma once

#include <QWidget>

namespace carom {

class Document;

/// Edits the brick kind that is the document's brush. Its widgets are named `brick.` and a key of
/// the kind in the file, such as `brick.hits` or `brick.bounce.min`.
class BrickKindPanel : public QWidget {
    Q_OBJECT

public:
    explicit BrickKindPanel(Document& document, QWidget* parent = nullptr);

private:
    QWidget* kindSection();
    QWidget* bounceSection();

    Document& m_document;
};

} // namespace carom
