#include "editor/panels/triggers/TargetChoices.h"

#include "core/edits/TriggerEdits.h"
#include "editor/common/Texts.h"

namespace carom {

TargetChoices::TargetChoices(const Pack& pack, const Level& level, const Operands& takes,
                             const TriggerTarget& own, bool entered)
{
    if (!takes.needsTarget)
        add(takes.powerUp ? tr("any power-up") : tr("any brick"), {});
    for (const BrickGroup& group :
         takes.group ? groupsInPlay(pack, level) : std::span<const BrickGroup>())
        add(QString::fromStdString(group.id), {.group = group.id});
    for (int object = 0; takes.object && object < std::ssize(level.objects); ++object) {
        if (!entered || !level.objects[object].isSolid())
            add(objectTitle(level, object), {.object = level.objects[object].id}, object);
    }
    for (const BrickKind& kind : std::span(pack.bricks).first(takes.brick ? pack.bricks.size() : 0))
        add(tr("a “%1” brick").arg(entryTitle(kind)), {.brick = kind.key});
    for (const PowerUp& powerUp :
         std::span(pack.powerUps).first(takes.powerUp ? pack.powerUps.size() : 0))
        add(nameOf(powerUp), {.powerUp = powerUp.key});

    const auto isOwn = [&](const auto& choice) {
        return choice.first == own && (choice.second < 0 || !own.object.empty());
    };
    m_current = int(std::ranges::find_if(m_choices, isOwn) - m_choices.begin());
    if (m_current < m_texts.size())
        return;
    // A file may name several things at once, or one that is gone.
    QStringList names{QString::fromStdString(own.group), QString::fromStdString(own.object)};
    for (const char32_t key : {own.brick, own.powerUp})
        names << QString::fromUcs4(&key, key == 0 ? 0 : 1);
    names.removeAll(QString());
    add(names.empty() ? tr("(nothing yet)") : '(' + names.join(" + ") + ')', own);
}

TriggerTarget TargetChoices::take(Level& level, int choice) const
{
    const auto& [target, object] = m_choices[choice];
    return object < 0 ? target : TriggerTarget{.object = ensureObjectId(level, object)};
}

void TargetChoices::add(const QString& text, const TriggerTarget& target, int object)
{
    m_texts << text;
    m_choices.emplace_back(target, object);
}

} // namespace carom
