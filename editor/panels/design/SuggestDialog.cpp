#include "editor/panels/design/SuggestDialog.h"

#include "core/edits/PackEdits.h"
#include "core/lab/suggest/Suggest.h"
#include "core/report/LabPlots.h"
#include "core/scene/qt/LevelPictures.h"
#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/panels/design/CardList.h"
#include "editor/panels/design/ChangeMarks.h"
#include "editor/panels/design/CurveChoice.h"
#include "editor/panels/playtest/Lab.h"
#include "editor/widgets/ScreenFit.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace carom {
SuggestDialog::SuggestDialog(const Lab& lab, QWidget* parent)
    : SearchDialog(lab, "suggest", tr("&Suggest"), parent), m_wish(new QComboBox),
      m_rate(makeRateField("suggest.rate", tr("Win rate"), 70)), m_cards(new CardList(4)),
      m_use(addButton("use", tr("&Use This One"))),
      m_add(addButton("add", tr("&Add as a New Level")))
{
    setWindowTitle(tr("Suggest Variants"));
    m_wish->setObjectName("suggest.wish");
    m_wish->addItems({tr("Easier"), tr("Harder"), tr("A win rate"), tr("Shorter"),
                      tr("Less waiting for the last bricks")});
    m_cards->setObjectName("suggest.cards");
    m_cards->setAccessibleName(tr("Variants"));
    auto* title = new QLabel(tr("&Wanted"));
    title->setBuddy(m_wish);
    auto* request = new QHBoxLayout;
    request->addWidget(title);
    request->addWidget(m_wish);
    request->addWidget(m_rate);
    layOut(request, m_cards);
    resizeWithinScreen(*this, m_cards->sizeFor(3, 2) + QSize(24, 7 * fontMetrics().height()));
    // There is little room above a level that is nearly always won.
    m_wish->setCurrentIndex(lab.results().summary().winRate() > 0.8 ? 1 : 0);

    connect(m_wish, &QComboBox::currentIndexChanged, this, &SuggestDialog::refresh);
    connect(m_cards, &CardList::currentRowChanged, this, &SuggestDialog::refresh);
    connect(m_cards, &CardList::doubleClicked, m_use, &QPushButton::click);
    connect(m_use, &QPushButton::clicked, this, &SuggestDialog::use);
    connect(m_add, &QPushButton::clicked, this, &SuggestDialog::addAsLevel);
}

void SuggestDialog::search()
{
    const SuggestRequest request{SuggestRequest::Wish(m_wish->currentIndex()),
                                 m_rate->value() / 100.0};
    m_cards->clear();
    m_variants.clear();
    m_level = document().levelIndex();
    m_aboutTime = request.isAboutTime();
    run(
        [this, pack = document().pack(), level = m_level, request](const SearchOptions& options,
                                                                   const Worker::Link& link) {
            suggest(pack, pack.levels[level], request, options, [&](const Proposal& variant) {
                link.post([this, variant] { showVariant(variant); });
            });
        },
        request.count);
}

void SuggestDialog::showVariant(const Proposal& variant)
{
    m_variants.push_back(variant);
    const auto both = [&](const auto& textOf) {
        return textOf(variant.before) + " → " + textOf(variant.after);
    };
    const QString won = tr("Won: %1").arg(
        both([](const Summary& summary) { return LabPlots::percentText(summary.winRate()); }));
    const QString times = tr("Time: %1, the last three %2")
                              .arg(LabPlots::secondsText(variant.after.medianSeconds),
                                   LabPlots::secondsText(variant.after.medianLastThree));
    m_cards->showCard(
        variant.index,
        levelImage(searched(), variant.level, 2 * CardList::pictureSide,
                   changeMarks(searched(), searched().levels[m_level], variant.level)),
        variant.reached ? won : tr("%1, the nearest found").arg(won),
        times + '\n' + changesText(variant));
    if (m_cards->currentRow() < 0)
        m_cards->setCurrentRow(0);
    showStep(variant.index + 1);
    refresh();
}

bool SuggestDialog::fitsPack() const
{
    return document().pack().withOnly({}) == searched().withOnly({});
}

bool SuggestDialog::mayReplace() const
{
    const std::vector<Level>& levels = document().pack().levels;
    return m_level >= 0 && m_level < std::ssize(levels) &&
           (levels[m_level] == searched().levels[m_level] ||
            std::ranges::count(m_variants, levels[m_level], &Proposal::level) > 0);
}

void SuggestDialog::refresh()
{
    m_rate->setVisible(SuggestRequest::Wish(m_wish->currentIndex()) ==
                       SuggestRequest::Wish::WinRate);
    const bool fits = fitsPack();
    const bool replaceable = mayReplace();
    const bool chosen = m_cards->currentRow() >= 0 && fits;
    m_add->setEnabled(chosen);
    m_use->setEnabled(chosen && replaceable);
    const bool searchedThis = m_level == document().levelIndex() && replaceable;
    m_cards->setPlaceholder(
        isSearching() ? tr("Playing…")
        : searchedThis
            ? tr("No variant was found. The level may have nothing to win, or too few cells that are not locked.")
            : tr("Six variants of “%1” will show here, with their changes framed. The lock brush keeps cells as they are.")
                  .arg(levelTitle(document().pack(), document().levelIndex())));
    if (m_variants.empty()) {
        tell({});
    } else if (!fits || !replaceable) {
        tell(tr("The level has changed since. Ask again."));
    } else {
        const Proposal& first = m_variants.front();
        const QString target =
            m_aboutTime ? LabPlots::secondsText(first.target) : LabPlots::percentText(first.target);
        tell(first.reached
                 ? QString()
                 : tr("%1 is out of reach. These are the nearest that were found.").arg(target));
    }
}

void SuggestDialog::use()
{
    document().edit(
        tr("Use Variant"),
        [this](Pack& pack) { pack.levels[m_level] = m_variants[m_cards->currentRow()].level; },
        {.level = m_level});
}

void SuggestDialog::addAsLevel()
{
    const Level level = asNewLevel(m_variants[m_cards->currentRow()]);
    const int place = std::min(m_level + 1, int(document().pack().levels.size()));
    document().edit(tr("Add Variant"), [&](Pack& pack) { return insertLevel(pack, place, level); },
                    {.level = place});
}

} // namespace carom
