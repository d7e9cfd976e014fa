#include "app/cli/Command.h"

#include "core/checks/PackChecker.h"
#include "core/formats/json/JsonOut.h"
#include "core/lab/design/Drift.h"

#include <iostream>

namespace carom::cli {
namespace {

const char* severityName(const Problem& problem)
{
    return problem.severity == Severity::Error ? "error" : "warning";
}

JsonOut cellsJson(const std::vector<Cell>& cells)
{
    std::string pairs;
    for (const auto [column, row] : cells)
        pairs += (pairs.empty() ? "[" : ", [") + std::to_string(column) + ", " +
                 std::to_string(row) + "]";
    return JsonOut::raw("[" + pairs + "]");
}

JsonOut problemJson(const Finding& finding)
{
    const Problem& problem = finding.problem;
    const auto known = [](int number) {
        return number > 0 ? JsonOut::number(number) : JsonOut::raw("null");
    };
    return JsonOut()
        .add("file", JsonOut::string(problem.file))
        .add("level", known(problem.level))
        .add("severity", JsonOut::string(severityName(problem)))
        .add("code", JsonOut::string(problem.code))
        .add("message", JsonOut::string(problem.english()))
        .add("line", known(problem.line))
        .add("key", JsonOut::string(problem.key))
        .add("cells", cellsJson(finding.cells))
        .add("object", finding.object ? JsonOut::number(*finding.object) : JsonOut::raw("null"))
        .add("group", finding.group.empty() ? JsonOut::raw("null") : JsonOut::string(finding.group))
        .add("trigger", finding.trigger ? JsonOut::number(*finding.trigger) : JsonOut::raw("null"));
}

ExitStatus validate(const Arguments& arguments)
{
    std::vector<Finding> problems;
    for (const QString& file : arguments.files()) {
        auto loaded = openPack(file.toStdString(), arguments.importOptions());
        if (!loaded) {
            problems.push_back({loaded.error()});
            continue;
        }
        tell("note", loaded->notes);
        arguments.applySettings(loaded->pack);
        for (const Problem& warning : loaded->warnings)
            problems.push_back({warning});
        std::vector<Finding> findings = PackChecker().check(loaded->pack).value();
        std::ranges::move(DriftChecker().check(loaded->pack, {}).value(),
                          std::back_inserter(findings));
        for (Finding& finding : findings)
            problems.emplace_back(std::move(finding)).problem.file = file.toStdString();
    }

    const auto errors = std::ranges::count(
        problems, Severity::Error, [](const Finding& finding) { return finding.problem.severity; });
    if (arguments.has("json")) {
        JsonOut list = JsonOut::array();
        for (const Finding& finding : problems)
            list.append(problemJson(finding));
        std::cout << JsonOut().add("problems", std::move(list)).text();
    } else {
        for (const Finding& finding : problems)
            std::cout << severityName(finding.problem) << ": " << finding.problem.english() << " ["
                      << finding.problem.code << "]\n";
        std::cout << "Errors: " << errors << ", warnings: " << std::ssize(problems) - errors
                  << '\n';
    }
    return errors > 0 ? FileTrouble : Done;
}

} // namespace

Command validateCommand()
{
    return {"validate",
            "Read packs, check their levels, and report the errors and warnings.",
            {"FILE..."},
            {jsonOption()},
            validate};
}

} // namespace carom::cli
