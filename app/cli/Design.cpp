#include "app/cli/Lab.h"
#include "core/edits/PackEdits.h"
#include "core/formats/files/Media.h"
#include "core/formats/qt/SaveFile.h"
#include "core/game/GameList.h"
#include "core/lab/balance/Balance.h"
#include "core/lab/generate/Generate.h"
#include "core/lab/suggest/Suggest.h"

#include <iostream>

namespace carom::cli {
namespace {

/// What the three searches share: their pack, their options and their end.
class Search {
public:
    Search(const Arguments& arguments, const QString& file)
        : m_arguments(arguments), m_opened(arguments.open({file})), m_progress(arguments, 0)
    {
        m_options = {trialOf(arguments, pack(), pack().levels.front()), arguments.difficulty(),
                     m_progress.effort()};
        if (const Format* named = formatByExtension(out()); named && named != &nativeFormat())
            throw Failure{WrongUsage,
                          "OUT is written as a Carom pack; convert makes other formats of that"};
    }

    const Pack& pack() const { return m_opened.pack; }
    const SearchOptions& options() const { return m_options; }

    Curve curve(int levels) const
    {
        if (!m_arguments.has("curve"))
            throw Failure{WrongUsage, "--curve is missing"};
        const auto curve = parseCurve(m_arguments.text("curve"), levels);
        if (!curve)
            throw Failure{WrongUsage, "--curve: " + curve.error().english()};
        return *curve;
    }

    /// Writes the pack with the proposals for its levels, and prints them.
    ExitStatus finish(Pack result, std::span<const Proposal> proposals, JsonOut more = {}) const
    {
        ResultRows rows;
        result.levels.clear();
        for (const Proposal& proposal : proposals) {
            result.levels.push_back(proposal.level);
            std::vector<std::string> changes;
            std::ranges::transform(proposal.changes(), std::back_inserter(changes),
                                   &Message::english);
            rows.addRow();
            rows.addNumber("level", proposal.index + 1);
            rows.addText("name", proposal.level.name);
            rows.addNumber("target", proposal.target);
            rows.addNumber("before", proposal.before.winRate());
            rows.addNumber("winRate", proposal.after.winRate());
            rows.addFlag("reached", proposal.reached);
            rows.addNumber("games", proposal.after.games);
            rows.addNumber("medianSeconds", proposal.after.medianSeconds);
            rows.addNumber("lastThreeSeconds", proposal.after.medianLastThree);
            rows.addTexts("changes", changes);
            if (!proposal.reached)
                std::cerr << "carom-cli: warning: level " << proposal.index + 1
                          << ": the target is out of reach; this is the nearest that was found\n";
        }
        moveMediaPaths(result, m_opened.base, out());
        valueOf(savePack(m_arguments.files().back(), result));
        rows.print(m_arguments, "levels", std::move(more));
        return Done;
    }

private:
    std::filesystem::path out() const
    {
        return std::filesystem::absolute(m_arguments.files().back().toStdString());
    }

    const Arguments& m_arguments;
    OpenedPack m_opened;
    Progress m_progress;
    SearchOptions m_options;
};

ExitStatus balancePack(const Arguments& arguments)
{
    const Search search(arguments, arguments.files().front());
    const Pack& pack = search.pack();
    const auto axes = axesToBalance(pack, arguments.texts("vary"));
    if (!axes)
        throw Failure{WrongUsage, "--vary: " + axes.error().english()};
    BalanceRequest request{search.curve(int(pack.levels.size())), *axes, arguments.has("run"),
                           arguments.has("reorder"), arguments.has("edit")};
    if (request.mayEdit && !arguments.has("vary"))
        request.axes.assign(pack.levels.size(), {});
    else if (!levelsMayHaveSettings(pack))
        std::cerr << "carom-cli: warning: the pack is for " << pack.target
                  << ", whose levels have no settings; --edit alone changes bricks and drops\n";
    const Balanced balanced = *balance(pack, request, search.options());
    std::string order;
    for (const int index : balanced.order)
        order += (order.empty() ? "" : ", ") + std::to_string(index + 1);
    if (!order.empty())
        std::cerr << "carom-cli: note: "
                  << (balanced.reordered
                          ? "the levels are now in the order "
                          : "it would take smaller changes with --reorder, in the order ")
                  << order << '\n';
    return search.finish(
        pack, balanced.levels,
        JsonOut().add("betterOrder", JsonOut::raw(order.empty() ? "null" : '[' + order + ']')));
}

ExitStatus suggestVariants(const Arguments& arguments)
{
    if (arguments.has("win-rate") == arguments.has("make"))
        throw Failure{WrongUsage, "give either --win-rate or --make"};
    SuggestRequest request{SuggestRequest::Wish::WinRate, 0, countOf(arguments, "count", {1, 100})};
    if (const std::vector<std::string> wishes{"easier", "harder", "shorter", "less-waiting"};
        arguments.has("make")) {
        using enum SuggestRequest::Wish;
        request.wish = std::array{Easier, Harder, Shorter, LessWaiting}[size_t(
            std::ranges::find(wishes, arguments.oneOf("make", wishes)) - wishes.begin())];
    } else {
        request.winRate = arguments.number("win-rate", {0, 1});
    }
    const Search search(arguments, arguments.files().front());
    std::vector<Proposal> variants =
        suggest(search.pack(), arguments.level(search.pack()), request, search.options());
    if (variants.empty())
        throw Failure{
            FileTrouble,
            arguments.files().front().toStdString() + ": level " + arguments.text("level") +
                ": it has nothing to win, or nothing that may be changed comes nearer to the target"};
    if (std::ssize(variants) < request.count)
        std::cerr << "carom-cli: warning: only " << variants.size()
                  << " different variants were found\n";
    for (Proposal& variant : variants)
        variant.level = asNewLevel(variant);
    return search.finish(search.pack(), variants);
}

ExitStatus generateLevels(const Arguments& arguments)
{
    if (!arguments.has("like"))
        throw Failure{WrongUsage, "--like is missing"};
    const Search search(arguments, QString::fromStdString(arguments.text("like")));
    const Pack& style = search.pack();
    std::error_code unknown;
    if (std::filesystem::equivalent(arguments.text("like"), arguments.files().front().toStdString(),
                                    unknown))
        throw Failure{WrongUsage, "OUT would replace the levels of --like"};
    GenerateRequest request{search.curve(countOf(arguments, "levels", {1, 200})),
                            usualModeOf(style)};
    if (arguments.has("level")) {
        request.favourite = arguments.level(style);
        request.mode = modeOf(style, *request.favourite);
    } else if (arguments.has("mode")) {
        const auto mode = setting("mode").parse(arguments.text("mode"));
        if (!mode)
            throw Failure{WrongUsage, "--mode: " + mode.error().english()};
        assignValue(request.mode, *mode);
    }
    auto generated = generate(style, request, search.options());
    if (!generated)
        throw Failure{FileTrouble, arguments.text("like") + ": " + generated.error().english()};
    return search.finish(generated->pack, generated->levels);
}

QCommandLineOption curveOption()
{
    return {"curve", "The win rates: FIRST:LAST, or one for each level with commas between.", "C"};
}

} // namespace

Command balanceCommand()
{
    return {
        "balance",
        "Bring a pack's levels onto a difficulty curve.",
        {"FILE", "OUT"},
        QList<QCommandLineOption>{
            curveOption(),
            {"vary", "A number that may change, and its range. May be repeated.", "KEY[=FROM:TO]"},
            {"edit", "Change bricks, drops and objects, and only the numbers of --vary."},
            {"run", "The curve is the share of runs that pass each level."},
            {"reorder", "Change the levels' order, if that takes smaller changes."}} +
            labOptions(),
        balancePack};
}

Command suggestCommand()
{
    return {"suggest",
            "Find variants of a level that play as wanted.",
            {"FILE", "OUT"},
            QList<QCommandLineOption>{
                {"level", "The level, counted from 1 (default 1).", "N", "1"},
                {"win-rate", "The target, from 0 to 1.", "R"},
                {"make", "In its place: easier, harder, shorter or less-waiting.", "HOW"},
                {"count", "Variants to find (default 6).", "N", "6"}} +
                labOptions(),
            suggestVariants};
}

Command generateCommand()
{
    return {"generate",
            "Make new levels in the style of a pack.",
            {"OUT"},
            QList<QCommandLineOption>{
                {"like", "The pack that gives the palettes, the settings and the style.", "FILE"},
                {"levels", "How many (default 12).", "N", "12"},
                curveOption(),
                {"mode", "breakout or helix (default: that of most of its levels).", "M"},
                {"level", "Breed them from this level of that pack.", "N"}} +
                labOptions(),
            generateLevels};
}

} // namespace carom::cli
