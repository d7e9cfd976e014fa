#include "editor/common/ShippedNames.h"

#include <QCoreApplication>

namespace carom {

QString displayName(const Pack& pack, const std::string& name)
{
    // Each title, and then its levels.
    // clang-format off
    static const std::vector<std::string_view> shipped[]{
        {QT_TRANSLATE_NOOP("carom::ShippedNames", "Carom campaign"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "First light"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Shoal"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Short fuse"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Night siege"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "The hive"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Pinball"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Regatta"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Haunted garden"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Event horizon"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "The crown")},
        {QT_TRANSLATE_NOOP("carom::ShippedNames", "Towers"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "First Steps"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Thin Ice"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Carousel"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Meteor"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "The Furnace")},
        {QT_TRANSLATE_NOOP("carom::ShippedNames", "Clockwork"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Cogs"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Shuttles"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Hall of mirrors"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Wormholes"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Lock and key"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Orrery"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "The press"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "The Clockmaker")},
        {QT_TRANSLATE_NOOP("carom::ShippedNames", "Carom samples"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Sunset"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Butterfly"),
         QT_TRANSLATE_NOOP("carom::ShippedNames", "Ringed planet")}};
    // clang-format on
    const bool isShipped = std::ranges::any_of(shipped, [&](const auto& names) {
        return names.front() == pack.title && std::ranges::count(names, name) > 0;
    });
    return isShipped ? QCoreApplication::translate("carom::ShippedNames", name.c_str())
                     : QString::fromStdString(name);
}

} // namespace carom
