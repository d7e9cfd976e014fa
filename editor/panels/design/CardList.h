#pragma once

#include <QListWidget>

namespace carom {

/// Pictures of levels side by side, each with a heading and a few lines of text.
class CardList : public QListWidget {
    Q_OBJECT

public:
    static constexpr int pictureSide = 264;

    /// `textLines` is the room under the heading.
    explicit CardList(int textLines, QWidget* parent = nullptr);

    /// In place of that card, or after the last.
    void showCard(int index, const QImage& picture, const QString& heading, const QString& text);
    /// What shows while there is no card.
    void setPlaceholder(const QString& text);
    /// The size that shows so many.
    QSize sizeFor(int columns, int rows) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_placeholder;
};

} // namespace carom
