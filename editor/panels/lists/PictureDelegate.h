#pragma once

#include <QStyledItemDelegate>

namespace carom {

/// Draws an item of a `PackListModel` as a picture and a title, with its text taken literally.
class PictureDelegate : public QStyledItemDelegate {
public:
    /// The role of a second, quieter line.
    static constexpr int detailRole = Qt::AccessibleDescriptionRole;
    /// That of a third one.
    static constexpr int noteRole = Qt::UserRole;

    enum class Layout {
        Row,    ///< The title, the detail and the note beside the picture.
        Swatch, ///< The title under the picture.
    };

    PictureDelegate(Layout layout, QObject* parent) : QStyledItemDelegate(parent), m_layout(layout)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    struct Parts {
        QRect picture;
        QRect title;
        QRect detail;
        QRect note;
    };

    Parts partsOf(const QStyleOptionViewItem& option) const;

    Layout m_layout;
};

} // namespace carom
