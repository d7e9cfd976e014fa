#include "editor/help/ManualWindow.h"

#include "editor/help/ManualPage.h"
#include "editor/widgets/ScreenFit.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>

namespace carom {

void ManualWindow::open(const QString& file, QWidget& editor)
{
    auto* window = editor.findChild<ManualWindow*>();
    if (!window)
        window = new ManualWindow(&editor);
    window->m_page->setSource(ManualPage::urlOf(file));
    window->show();
    window->raise();
    window->activateWindow();
}

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_contents(new QListWidget), m_page(new ManualPage)
{
    setWindowTitle(tr("Manual"));
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setFixedWidth(200);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    listPages();

    auto* bar = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const QKeySequence& keys, auto go, auto can) {
        auto* button = new QPushButton(text);
        button->setShortcut(keys);
        button->setEnabled(false);
        connect(button, &QPushButton::clicked, m_page, go);
        connect(m_page, can, button, &QWidget::setEnabled);
        bar->addWidget(button);
    };
    addButton(tr("Back"), QKeySequence::Back, &ManualPage::backward,
              &ManualPage::backwardAvailable);
    addButton(tr("Forward"), QKeySequence::Forward, &ManualPage::forward,
              &ManualPage::forwardAvailable);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find on this page"));
    search->setAccessibleName(search->placeholderText());
    search->setFixedWidth(220);
    bar->addStretch();
    bar->addWidget(search);

    auto* panes = new QHBoxLayout;
    panes->addWidget(m_contents);
    panes->addWidget(m_page);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addLayout(panes);

    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (m_page->find(search->text()))
            return;
        m_page->moveCursor(QTextCursor::Start);
        m_page->find(search->text());
    });
    connect(m_contents, &QListWidget::currentItemChanged, this, [this](QListWidgetItem* item) {
        if (item)
            m_page->setSource(ManualPage::urlOf(item->data(Qt::UserRole).toString()));
    });
    connect(m_page, &ManualPage::sourceChanged, this, &ManualWindow::markCurrentPage);
    new QShortcut(QKeySequence::Find, this, search, qOverload<>(&QWidget::setFocus));
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    m_page->setFocus();
    resizeWithinScreen(*this, {940, 640});
}

void ManualWindow::listPages()
{
    const QDir folder(":/docs");
    QStringList files =
        QStringList{"tutorial.md", "tutorial-boss.md", "editor.md"} + folder.entryList({"*.md"});
    files << "formats/README.md";
    for (const QString& name : QDir(folder.filePath("formats")).entryList({"*.md"}))
        files << "formats/" + name;
    files.removeDuplicates();
    for (const QString& name : std::as_const(files)) {
        QFile file(folder.filePath(name));
        if (!file.open(QIODevice::ReadOnly))
            continue;
        const QString title = QString::fromUtf8(file.readLine()).remove('#').remove('`').trimmed();
        auto* item = new QListWidgetItem(title, m_contents);
        item->setData(Qt::UserRole, name);
        item->setSizeHint({m_contents->width() / 2, fontMetrics().height() + 10});
    }
}

void ManualWindow::markCurrentPage(const QUrl& url)
{
    const QUrl shown = url.adjusted(QUrl::RemoveFragment);
    const QSignalBlocker blocker(m_contents);
    for (int row = 0; row < m_contents->count(); ++row) {
        if (ManualPage::urlOf(m_contents->item(row)->data(Qt::UserRole).toString()) == shown)
            m_contents->setCurrentRow(row);
    }
}

} // namespace carom
