#include "editor/panels/properties/PackSections.h"

#include "editor/document/Document.h"
#include "editor/fields/FileRow.h"
#include "editor/fields/LiveRows.h"
#include "editor/fields/PropertyRow.h"
#include "editor/panels/properties/PropertyFilter.h"
#include "editor/panels/properties/SelectedLevels.h"
#include "editor/widgets/ScrollingForm.h"
#include "editor/widgets/Section.h"

#include <QBoxLayout>

namespace carom {
namespace {

/// `text(pack, level)` returns the place where it lives.
template <typename Text>
TextBinding bound(Document& document, TextBinding binding, Text text)
{
    binding.get = [&document, text] { return text(document.pack(), document.levelIndex()); };
    binding.set = [&document, text](Pack& pack, const std::string& typed) {
        for (const int level : document.selectedLevels())
            text(pack, level) = typed;
        return Result<void>();
    };
    binding.differs = [&document, text, shown = binding.get] {
        return std::ranges::any_of(document.selectedLevels(), [&](int level) {
            return text(document.pack(), level) != shown();
        });
    };
    return binding;
}

} // namespace

void PackSections::addHardRules(Document& document, ScrollingForm& form, PropertyFilter& filter)
{
    QVBoxLayout& rows = form.addSection(tr("Hard difficulty")).rows();
    for (const Property<HardRules>& property : hardProperties()) {
        PropertyBinding binding{.info = property,
                                .owner = tr("Hard"),
                                .get = [&] { return property.get(document.pack().hard); },
                                .set =
                                    [&](Pack& pack, double value) {
                                        property.set(pack.hard, property.nearest(value));
                                        return Result<void>();
                                    }};
        binding.info.key = "hard." + property.key;
        auto* row = new PropertyRow(document, binding);
        rows.addWidget(row);
        if (property.key == "paddleWidth")
            filter.limitToGamesOf(row, setting("paddle.width"));
    }
}

void PackSections::addMedia(Document& document, ScrollingForm& form, PropertyFilter& filter)
{
    QVBoxLayout& rows = form.addSection(tr("The pack's own files")).rows();
    const auto add = [&](FileRow::Kind kind, const TextBinding& binding, auto text) {
        auto* row = new FileRow(document, kind, bound(document, binding, text));
        rows.addWidget(row);
        return row;
    };
    add(FileRow::Kind::Sound,
        {"music", tr("Music"), tr("A sound file that loops during a game."), tr("Change Music")},
        [](auto& pack, int /*level*/) -> auto& { return pack.music; });
    add(FileRow::Kind::Picture,
        {"background", tr("Background"), tr("A picture behind the field of every level."),
         tr("Change Background")},
        [](auto& pack, int /*level*/) -> auto& { return pack.background; });
    const QString labels[]{tr("Paddle"), tr("Ball"), tr("Floaters")};
    for (size_t part = 0; part < partTextureKeys.size(); ++part) {
        QWidget* row =
            add(FileRow::Kind::Picture,
                {partTextureKeys[part], labels[part], tr("A picture for it in every level."),
                 tr("Change Picture")},
                [part](auto& pack, int /*level*/) -> auto& { return pack.textures[part]; });
        if (TexturedPart(part) != TexturedPart::Ball)
            filter.limitToGamesOf(row, setting("paddle.width"));
    }
}

QWidget* PackSections::levelName(Document& document)
{
    auto* name = new TextRow(
        document,
        bound(document,
              {"name", tr("Level name"), tr("What this level is called."), tr("Rename Level")},
              [](auto& pack, int level) -> auto& { return pack.levels[level].name; }));
    follow(document, *name,
           [&document, name] { name->setEnabled(document.selectedLevels().size() == 1); });
    return name;
}

void PackSections::addNames(Document& document, ScrollingForm& form)
{
    QVBoxLayout& rows = form.addSection(tr("Names")).rows();
    const auto add = [&](const TextBinding& binding, auto text) {
        rows.addWidget(new TextRow(document, bound(document, binding, text)));
    };
    add({"author", tr("Author"), tr("Who made this level."), tr("Change Author")},
        [](auto& pack, int level) -> auto& { return pack.levels[level].author; });
    add({"title", tr("Pack title"), tr("What the whole pack is called."), tr("Change Pack Title")},
        [](auto& pack, int /*level*/) -> auto& { return pack.title; });
}

} // namespace carom
