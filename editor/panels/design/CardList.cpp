#include "editor/panels/design/CardList.h"

#include "editor/common/Texts.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace carom {
namespace {

constexpr int cardMargin = 7;
constexpr int pictureHeight = CardList::pictureSide * 3 / 4;

class CardDelegate : public QStyledItemDelegate {
public:
    explicit CardDelegate(QListWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override
    {
        return m_list->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(option.palette.highlight(), 2));
            painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 4, 4);
        }
        const QRect inside = option.rect.adjusted(cardMargin, cardMargin, -cardMargin, -cardMargin);
        const auto picture = index.data(Qt::DecorationRole).value<QImage>();
        QRect place({}, picture.size().scaled(inside.width(), pictureHeight, Qt::KeepAspectRatio));
        place.moveCenter({inside.center().x(), inside.top() + pictureHeight / 2});
        painter->drawImage(place, picture);

        QFont bold = option.font;
        bold.setBold(true);
        const int line = option.fontMetrics.lineSpacing();
        const QRect text = inside.adjusted(0, pictureHeight + 3, 0, 0);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->setFont(bold);
        painter->drawText(
            text, Qt::TextSingleLine,
            QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideRight, text.width()));
        painter->setFont(option.font);
        const QRect rest(text.left(), text.top() + line, text.width(),
                         (text.height() / line - 1) * line);
        QString words = index.data(Qt::AccessibleDescriptionRole).toString();
        // A count stays on the line of what it counts.
        words.replace(": ", QString(":") + QChar(QChar::Nbsp));
        while (words.size() > 2 &&
               option.fontMetrics.boundingRect(rest, Qt::TextWordWrap, words).height() >
                   rest.height())
            words = words.chopped(2) + "…";
        painter->drawText(rest, Qt::TextWordWrap, words);
        painter->restore();
    }

private:
    QListWidget* m_list;
};

} // namespace

CardList::CardList(int textLines, QWidget* parent) : QListWidget(parent)
{
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegate(new CardDelegate(this));
    setGridSize({pictureSide + 2 * cardMargin, pictureHeight + 2 * cardMargin + 3 +
                                                   (1 + textLines) * fontMetrics().lineSpacing()});
}

void CardList::showCard(int index, const QImage& picture, const QString& heading,
                        const QString& text)
{
    QListWidgetItem* card = index < count() ? item(index) : new QListWidgetItem(this);
    card->setData(Qt::DecorationRole, picture);
    card->setText(heading);
    card->setData(Qt::AccessibleDescriptionRole, text);
    card->setToolTip(asRichText(heading + '\n' + text));
}

void CardList::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

QSize CardList::sizeFor(int columns, int rows) const
{
    return {columns * gridSize().width() + verticalScrollBar()->sizeHint().width() + 8,
            rows * gridSize().height() + 8};
}

void CardList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(80, 0, -80, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_placeholder);
}

} // namespace carom
