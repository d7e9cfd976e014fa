#include "app/cli/Command.h"

#include "core/formats/carom/CaromFormat.h"
#include "core/formats/json/JsonOut.h"

#include <iostream>

namespace carom::cli {
namespace {

const char* severityName(const Problem& problem)
{
    return problem.severity == Severity::Error ? "error" : "warning";
}

JsonOut problemJson(const Problem& problem)
{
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
        .add("key", JsonOut::string(problem.key));
}

ExitStatus validate(const Arguments& arguments)
{
    std::vector<Problem> problems;
    for (const QString& file : arguments.files()) {
        auto loaded = loadPack(file.toStdString());
        if (!loaded) {
            problems.push_back(loaded.error());
            continue;
        }
        arguments.applySettings(loaded->pack);
        problems.insert(problems.end(), loaded->warnings.begin(), loaded->warnings.end());
    }

    const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    if (arguments.has("json")) {
        JsonOut list = JsonOut::array();
        for (const Problem& problem : problems)
            list.append(problemJson(problem));
        std::cout << JsonOut().add("problems", std::move(list)).text();
    } else {
        for (const Problem& problem : problems)
            std::cout << severityName(problem) << ": " << problem.english() << " [" << problem.code
                      << "]\n";
        std::cout << "Errors: " << errors << ", warnings: " << std::ssize(problems) - errors
                  << '\n';
    }
    return errors > 0 ? FileTrouble : Done;
}

} // namespace

Command validateCommand()
{
    return {"validate",
            "Report the errors and warnings of packs.",
            {"FILE..."},
            {jsonOption()},
            validate};
}

} // namespace carom::cli
