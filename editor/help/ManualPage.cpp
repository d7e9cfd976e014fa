#include "editor/help/ManualPage.h"

#include <QEvent>
#include <QImageReader>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace carom {
namespace {

constexpr int widestPicture = 640;

/// As on GitHub, for which the links are written.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void stripe(QTextTable& table, const QBrush& shade)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); row += 2) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextCharFormat shaded = cell.format();
            shaded.setBackground(shade);
            cell.setFormat(shaded);
        }
    }
}

} // namespace

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent)
{
    setAccessibleName(tr("Page"));
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    document()->setDocumentMargin(20);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
        typeset();
        if (url.hasFragment())
            scrollToAnchor(url.fragment());
    });
}

void ManualPage::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        typeset();
}

void ManualPage::typeset()
{
    QTextCursor batch(document());
    batch.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        typeset(block);
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            stripe(*table, palette().alternateBase());
    }
    batch.endEditBlock();
}

void ManualPage::typeset(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool heading = format.headingLevel() > 0;
    if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(palette().alternateBase());
    } else if (!cursor.currentTable()) {
        format.setTopMargin(heading && block.position() > 0 ? 18 : 6);
        format.setBottomMargin(6);
    }
    cursor.setBlockFormat(format);

    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat text = range.format;
        if (text.isImageFormat()) {
            QTextImageFormat picture = text.toImageFormat();
            const QSize size = QImageReader(":/docs/" + picture.name()).size();
            picture.setWidth(std::min(size.width(), widestPicture));
            text = picture;
        } else if (!text.anchorHref().isEmpty()) {
            text.setForeground(palette().link());
        } else if (heading && range.start == 0) {
            text.setAnchor(true);
            text.setAnchorNames({anchorOf(block.text())});
        } else {
            continue;
        }
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(text);
    }
}

} // namespace carom
