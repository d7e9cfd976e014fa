#include "editor/exchange/ImportDialog.h"

#include "core/formats/carom/OriginKeys.h"
#include "core/scene/qt/LevelPictures.h"
#include "editor/common/Texts.h"
#include "editor/exchange/ProblemList.h"
#include "editor/exchange/TokenTable.h"
#include "editor/widgets/ScreenFit.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace carom {

ImportDialog::ImportDialog(std::vector<std::filesystem::path> paths, OpenedPack guess,
                           QWidget* parent)
    : QDialog(parent), m_paths(std::move(paths)), m_opened(std::move(guess)), m_picture(new QLabel),
      m_levels(new QComboBox), m_summary(new QLabel), m_tokens(new TokenTable),
      m_problems(new ProblemList(this))
{
    setWindowTitle(tr("Import “%1”").arg(QString::fromStdString(m_opened.pack.title)));
    m_picture->setObjectName("import.picture");
    m_picture->setAccessibleName(tr("Picture of the level"));
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setMinimumSize(280, 200);
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_picture->installEventFilter(this);
    m_levels->setAccessibleName(tr("Level in the picture"));
    m_levels->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_summary->setObjectName("import.summary");
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);

    auto* left = new QVBoxLayout;
    left->addWidget(m_levels);
    left->addWidget(m_picture, 1);
    auto* form = new QFormLayout;
    addLayers(*form);
    addReading(*form);
    auto* right = new QVBoxLayout;
    right->addLayout(form);
    right->addWidget(m_tokens, 1);
    auto* middle = new QHBoxLayout;
    middle->addLayout(left, 2);
    middle->addLayout(right, 3);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_summary, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(middle, 1);
    layout->addWidget(m_problems);
    layout->addLayout(bottom);
    m_accept->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_levels, &QComboBox::activated, this, &ImportDialog::showPicture);
    connect(m_tokens, &TokenTable::kindChanged, this, &ImportDialog::showPicture);
    connect(m_tokens, &TokenTable::emptinessChosen, this, &ImportDialog::chooseEmptiness);
    showPack();
    m_accept->setFocus();
    resizeWithinScreen(*this, {920, 580});
}

bool ImportDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_picture && event->type() == QEvent::Resize)
        showPicture();
    return QDialog::eventFilter(watched, event);
}

void ImportDialog::addLayers(QFormLayout& form)
{
    if (m_opened.layers.empty())
        return;
    constexpr int mostInSight = 5;
    auto* list = new QListWidget;
    list->setObjectName("import.layers");
    for (const LayerUse& layer : m_opened.layers) {
        auto* item = new QListWidgetItem(
            layer.name.empty() ? tr("(no name)") : QString::fromStdString(layer.name), list);
        item->setData(Qt::UserRole, QString::fromStdString(layer.name));
        item->setCheckState(layer.used ? Qt::Checked : Qt::Unchecked);
    }
    list->setFixedHeight(std::min(list->count(), mostInSight) * list->sizeHintForRow(0) +
                         2 * list->frameWidth() + 2);
    form.addRow(tr("&Layers or keys"), list);
    connect(list, &QListWidget::itemChanged, this, [this, list] {
        m_options.layers.clear();
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                m_options.layers.push_back(
                    list->item(row)->data(Qt::UserRole).toString().toStdString());
        }
        if (!m_options.layers.empty())
            return reopen();
        m_summary->setText(tr("Tick the layers or keys that hold the bricks."));
        m_accept->setEnabled(false);
    });
}

void ImportDialog::addReading(QFormLayout& form)
{
    const auto isText = [](const auto& file) { return file.second.parting.has_value(); };
    if (std::ranges::none_of(m_opened.pack.origin.files, isText))
        return;
    const auto add = [&](const QString& label, const PropertyInfo& property, auto& option) {
        auto* box = new QComboBox;
        box->setObjectName(QString::fromStdString("import." + property.key));
        box->addItem(tr("As guessed"));
        for (const Choice& choice : property.choices)
            box->addItem(translated(choice.label));
        form.addRow(label, box);
        connect(box, &QComboBox::currentIndexChanged, this, [this, &option](int index) {
            option.reset();
            if (index > 0)
                assignValue(option.emplace(), index - 1);
            // The tokens may now be others.
            m_options.empty = m_options.bricks = {};
            reopen();
        });
    };
    add(tr("&Cells"), partingProperty(), m_options.parting);
    add(tr("&Blank lines"), blankLinesProperty(), m_options.blankLines);
}

void ImportDialog::chooseEmptiness(const std::string& token, bool empty)
{
    // The first choice ends the guessing, so what was guessed is now chosen.
    if (m_options.empty.empty() && m_options.bricks.empty() &&
        !m_opened.pack.origin.files.empty()) {
        for (const TokenUse& other : m_opened.tokens) {
            if (other.empty)
                m_options.empty.push_back(other.text);
        }
    }
    std::erase(empty ? m_options.bricks : m_options.empty, token);
    (empty ? m_options.empty : m_options.bricks).push_back(token);
    reopen();
}

void ImportDialog::reopen()
{
    auto opened = openPacks(m_paths, m_options);
    m_accept->setEnabled(opened.has_value());
    if (!opened) {
        m_summary->setText(briefly(opened.error()));
        return;
    }
    m_opened = std::move(*opened);
    showPack();
}

void ImportDialog::showPack()
{
    const Pack& pack = m_opened.pack;
    const int shown = std::clamp(m_levels->currentIndex(), 0, int(pack.levels.size()) - 1);
    QStringList titles;
    int bricks = 0;
    for (const Level& level : pack.levels) {
        titles << QString("%1  (%2 × %3)")
                      .arg(levelTitle(pack, int(titles.size())),
                           QString::number(level.layout.columns()),
                           QString::number(level.layout.rows()));
        bricks += countBricks(pack, level).all;
    }
    m_levels->clear();
    m_levels->addItems(titles);
    m_levels->setCurrentIndex(shown);
    m_summary->setText(tr("%Ln level(s)", nullptr, int(pack.levels.size())) + ", " +
                       tr("%Ln brick(s)", nullptr, bricks));
    // The table of tokens says the same.
    std::erase_if(m_opened.warnings,
                  [](const Problem& warning) { return warning.code == "new-kind"; });
    m_problems->list(m_opened.warnings, m_opened.notes);
    m_tokens->showTokensOf(m_opened);
}

void ImportDialog::showPicture()
{
    const Level& level = m_opened.pack.levels[std::max(m_levels->currentIndex(), 0)];
    QImage picture = levelThumbnail(m_opened.pack, level, m_picture->size() * devicePixelRatio());
    picture.setDevicePixelRatio(devicePixelRatio());
    m_picture->setPixmap(QPixmap::fromImage(picture));
}

} // namespace carom
