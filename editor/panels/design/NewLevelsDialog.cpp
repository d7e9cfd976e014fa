#include "editor/panels/design/NewLevelsDialog.h"

#include "core/edits/drawing/Stamp.h"
#include "core/game/GameList.h"
#include "core/lab/generate/Generate.h"
#include "core/report/LabPlots.h"
#include "core/scene/qt/LevelPictures.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/panels/design/CardList.h"
#include "editor/panels/design/CurveChoice.h"
#include "editor/widgets/ScreenFit.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace carom {

NewLevelsDialog::NewLevelsDialog(const Lab& lab, QWidget* parent)
    : SearchDialog(lab, "generate", tr("&Generate"), parent), m_count(new QSpinBox),
      m_choice(new CurveChoice("generate", 90, 40)), m_cards(new CardList(1)),
      m_more(addButton("more", tr("&More Like This One"))),
      m_add(addButton("add", tr("&Add the Selected")))
{
    setWindowTitle(tr("Generate Levels"));
    m_count->setObjectName("generate.count");
    m_count->setRange(1, 200);
    m_count->setValue(12);
    m_cards->setObjectName("generate.cards");
    m_cards->setAccessibleName(tr("New levels"));
    m_cards->setSelectionMode(QAbstractItemView::ExtendedSelection);
    auto* title = new QLabel(tr("&Levels"));
    title->setBuddy(m_count);
    auto* request = new QHBoxLayout;
    request->addWidget(title);
    request->addWidget(m_count);
    request->addSpacing(12);
    request->addWidget(m_choice);
    layOut(request, m_cards);
    resizeWithinScreen(*this, m_cards->sizeFor(4, 3) + QSize(24, 7 * fontMetrics().height()));

    connect(m_cards, &CardList::itemSelectionChanged, this, &NewLevelsDialog::refresh);
    connect(m_add, &QPushButton::clicked, this, &NewLevelsDialog::addChosen);
    connect(m_more, &QPushButton::clicked, this, [this] {
        if (m_levels.empty()) {
            generateFrom(document().pack(), document().level());
        } else {
            const Level favourite = m_levels[m_cards->row(m_cards->selectedItems().front())].level;
            generateFrom(m_palettes.withOnly(favourite), favourite);
        }
    });
}

void NewLevelsDialog::search()
{
    generateFrom(document().pack(), {});
}

void NewLevelsDialog::generateFrom(Pack style, std::optional<Level> favourite)
{
    const GenerateRequest request{m_choice->curve(m_count->value()),
                                  favourite ? modeOf(style, *favourite) : document().mode(),
                                  std::move(favourite)};
    m_cards->clear();
    m_levels.clear();
    m_refusal.clear();
    run(
        [this, pack = std::move(style), request, round = m_round++](SearchOptions options,
                                                                    const Worker::Link& link) {
            options.trial.seed += round;
            const auto generated =
                generate(pack, request, options, [&](const Pack& palettes, const Proposal& level) {
                    link.post([this, palettes, level] { showLevel(palettes, level); });
                });
            if (!generated)
                link.post([this, problem = generated.error()] { m_refusal = briefly(problem); });
        },
        2 * m_count->value());
}

void NewLevelsDialog::showLevel(const Pack& palettes, const Proposal& level)
{
    m_palettes = palettes;
    m_levels.resize(std::max(m_levels.size(), size_t(level.index) + 1));
    m_levels[level.index] = level;
    const bool played = level.after.games > 0;
    const QString won = LabPlots::percentText(level.after.winRate());
    m_cards->showCard(
        level.index, levelImage(palettes, level.level, 2 * CardList::pictureSide),
        QString::fromStdString(level.level.name),
        !played ? tr("Not balanced yet")
        : level.reached
            ? tr("Won: %1, in %2").arg(won, LabPlots::secondsText(level.after.medianSeconds))
            : tr("Won: %1; %2 is out of reach").arg(won, LabPlots::percentText(level.target)));
    if (!played)
        m_cards->item(level.index)->setSelected(true);
    showStep(int(m_levels.size()) + (played ? level.index + 1 : 0));
    refresh();
}

std::vector<int> NewLevelsDialog::chosenLevels() const
{
    std::vector<int> chosen;
    for (int row = 0; row < m_cards->count(); ++row) {
        if (m_cards->item(row)->isSelected() && m_levels[row].after.games > 0)
            chosen.push_back(row);
    }
    return chosen;
}

void NewLevelsDialog::refresh()
{
    m_add->setEnabled(!chosenLevels().empty());
    m_more->setEnabled(m_levels.empty() ? !isSearching() : m_cards->selectedItems().size() == 1);
    m_more->setToolTip(m_levels.empty() ? tr("Breed from the level that is open")
                                        : tr("Breed from the one level that is selected"));
    m_cards->setPlaceholder(
        isSearching()
            ? tr("Playing…")
            : tr("New levels will show here: for the game of the open level, in this pack's bricks and style."));
    tell(m_refusal);
}

void NewLevelsDialog::addChosen()
{
    Pack chosen = m_palettes;
    chosen.levels.clear();
    for (const int row : chosenLevels())
        chosen.levels.push_back(m_levels[row].level);
    const int end = int(document().pack().levels.size());
    if (document().edit(tr("Add Generated Levels"),
                        [&](Pack& pack) { return adoptLevels(pack, end, chosen); }, {.level = end}))
        m_cards->clearSelection();
}

} // namespace carom
