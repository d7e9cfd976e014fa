#include "editor/help/ManualPage.h"
#include "editor/help/ManualWindow.h"
#include "tests/support/TestRegistry.h"

#include <QDirIterator>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>

using namespace carom;

namespace {

QList<QTextCharFormat> formatsOf(const ManualPage& page)
{
    QList<QTextCharFormat> formats;
    for (QTextBlock block = page.document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats())
            formats << range.format;
    }
    return formats;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void everyLinkAndPictureLeadsSomewhere()
    {
        QWidget editor;
        ManualWindow::open("tutorial.md", editor);
        ManualPage& page = *editor.findChild<ManualPage*>();
        QListWidget& contents = *editor.findChild<QListWidget*>();
        int files = 0;
        for (QDirIterator file(CAROM_SOURCE_DIR "/docs", {"*.md"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext(); file.next())
            ++files;
        QCOMPARE(contents.count(), files);

        QSet<QString> places;
        QSet<QString> links;
        for (int row = 0; row < files; ++row) {
            const QUrl url = ManualPage::urlOf(contents.item(row)->data(Qt::UserRole).toString());
            page.setSource(url);
            QCOMPARE(contents.currentRow(), row);
            places << url.toString();
            for (const QTextCharFormat& format : formatsOf(page)) {
                for (const QString& name : format.anchorNames())
                    places << url.toString() + '#' + name;
                if (const QUrl link(format.anchorHref()); !link.isEmpty() && link.isRelative())
                    links << url.resolved(link).toString();
                if (const QString name = format.toImageFormat().name(); !name.isEmpty())
                    QVERIFY2(page.loadResource(QTextDocument::ImageResource, name).isValid(),
                             qPrintable(name));
            }
        }
        QVERIFY(links.size() > 10);
        QCOMPARE((links - places).values(), QStringList());
    }

    void aLinkGoesToItsHeadingAndBack()
    {
        QWidget editor;
        ManualWindow::open("tutorial.md", editor);
        auto* page = editor.findChild<ManualPage*>();
        QVERIFY(page->toPlainText().startsWith("A first level"));
        page->setSource(ManualPage::urlOf("file-format.md#saving"));
        QTRY_VERIFY(page->verticalScrollBar()->value() > page->height());
        QCOMPARE(editor.findChild<QListWidget*>()->currentItem()->data(Qt::UserRole),
                 "file-format.md");
        page->backward();
        QVERIFY(page->toPlainText().startsWith("A first level"));
    }
};

CAROM_TEST(ManualTest)
#include "ManualTest.moc"
