#pragma once

#include "core/lab/Runner.h"
#include "core/lab/Runs.h"

namespace carom {

/// Builds one page, with its pictures inside it, about a playtest of some levels of a pack. It
/// needs a `QGuiApplication`, for the fonts.
class HtmlReport {
public:
    explicit HtmlReport(const Pack& pack) : m_pack(pack), m_summaries(pack.levels.size()) {}

    /// `results` has traces.
    void add(int level, const Trial& trial, const Results& results);
    void add(const RunSummary& runs);
    std::string page() const;

private:
    const Pack& m_pack;
    std::vector<Summary> m_summaries;
    std::string m_method;
    std::string m_runs;
    std::string m_rows;
    std::string m_sections;
};

} // namespace carom
