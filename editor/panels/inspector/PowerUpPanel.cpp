#include "editor/panels/inspector/PowerUpPanel.h"

#include "editor/common/Texts.h"
#include "editor/document/Document.h"
#include "editor/fields/FileRow.h"
#include "editor/fields/LiveRows.h"
#include "editor/fields/PropertyRow.h"
#include "editor/widgets/ScrollingForm.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>
#include <QLabel>

namespace carom {
namespace {

/// An amount means something else to each effect, so it starts afresh.
void changeEffect(PowerUp& powerUp, double value)
{
    constexpr double usualSeconds = 10;
    const bool lasted = effectInfo(powerUp.effect).lasts;
    assignValue(powerUp.effect, value);
    const EffectInfo& effect = effectInfo(powerUp.effect);
    powerUp.amount = effect.amount.defaultValue;
    if (effect.lasts != lasted)
        powerUp.seconds = effect.lasts ? usualSeconds : 0;
}

bool hasTime(const PowerUp& powerUp)
{
    return effectInfo(powerUp.effect).lasts && !(powerUp.stacks && powerUp.multiplies());
}

bool uses(const PowerUp& powerUp, const std::string& option)
{
    if (option == "limit")
        return powerUp.effect == Effect::PaddleGrowth ||
               (powerUp.effect == Effect::PaddleWidth && powerUp.stacks);
    return option == "stacks" ? powerUp.multiplies() : hasTime(powerUp);
}

} // namespace

PowerUpPanel::PowerUpPanel(Document& document, QWidget* parent)
    : EntryPanel(document, "powerUp", tr("Add a power-up to the palette to edit it here."), parent)
{
    setAccessibleName(tr("Power-up"));
    addMainSection(tr("Power-up"))
        .rows()
        .addWidget(new FileRow(document, FileRow::Kind::Picture,
                               {"powerUp.texture", tr("Texture"),
                                tr("A picture for its drop, in place of the emblem."),
                                tr("Change Drop Texture"), [this] { return entry().texture; },
                                [this](Pack& pack, const std::string& name) {
                                    return changeEntry(
                                        pack, [&](PowerUp& powerUp) { powerUp.texture = name; });
                                }}));
    addEffect();
    addDrops();
    addCustomSection();
    form().orderTabs();
}

void PowerUpPanel::addEffect()
{
    Section& section = form().addSection(tr("When caught"));
    const auto addRow = [&](PropertyBinding binding) -> QWidget& {
        auto* row = new PropertyRow(document(), std::move(binding));
        section.rows().addWidget(row);
        return *row;
    };
    const QString owner = tr("Power-up");
    PropertyBinding effect = bind(
        effectProperty(), owner, [](const PowerUp& powerUp) { return double(powerUp.effect); },
        changeEffect);
    effect.resettable = false;
    addRow(effect);
    section.rows().addWidget(makeNote(
        document(), section, [this] { return translated(effectInfo(entry().effect).help); }));

    for (int index = 0; index <= effectProperty().range.high; ++index) {
        const EffectInfo& info = effectInfo(Effect(index));
        if (!info.usesAmount)
            continue;
        PropertyInfo amount = info.amount;
        amount.key += std::string(".") + info.name.key;
        const auto applies = [this, index] { return entry().effect == Effect(index); };
        const auto set = [applies](PowerUp& powerUp, double value) {
            powerUp.amount = applies() ? value : powerUp.amount;
        };
        showWhile(document(), addRow(bind(amount, owner, &PowerUp::amount, set)), applies);
    }
    showWhile(document(),
              addRow(bind(powerUpSecondsProperty(), owner, &PowerUp::seconds,
                          [](PowerUp& powerUp, double value) { powerUp.seconds = value; })),
              [this] { return hasTime(entry()); });

    QVBoxLayout& drop = form().addSection(tr("While falling")).rows();
    for (const Property<PowerUp>& option : powerUpOptions()) {
        const PropertyBinding binding = bind(option, owner, option.get, option.set);
        if (option.key.starts_with("drop.")) {
            drop.addWidget(new PropertyRow(document(), binding));
            continue;
        }
        showWhile(document(), addRow(binding),
                  [this, &option] { return uses(entry(), option.key); });
    }
}

void PowerUpPanel::addDrops()
{
    const auto tile = [this] { return document().brush(Layer::Drops); };
    PropertyBinding hidden{.info = randomDropsProperty(), .owner = tr("Power-up")};
    hidden.info.key = "powerUp." + hidden.info.key;
    hidden.get = [this, tile] {
        const auto& counts = document().level().randomDrops;
        return counts.contains(tile()) ? counts.at(tile()) : 0;
    };
    hidden.set = [this, tile](Pack& pack, double count) {
        auto& counts = pack.levels[document().levelIndex()].randomDrops;
        if (count > 0 && tile() != noTile)
            counts[tile()] = int(count);
        else
            counts.erase(tile());
        return Result<void>();
    };
    Section& section = form().addSection(tr("In this level"));
    section.rows().addWidget(new PropertyRow(document(), hidden));
    section.rows().addWidget(makeNote(document(), section, [this, tile] {
        const auto& random = document().level().randomDrops;
        const int atRandom = random.contains(tile()) ? random.at(tile()) : 0;
        const auto painted = document().level().tileCounts(Layer::Drops)[tile()] - atRandom;
        return painted == 0 ? tr("Or paint it on the bricks that should drop it.")
                            : tr("And %Ln painted on the grid.", nullptr, painted);
    }));
}

} // namespace carom
