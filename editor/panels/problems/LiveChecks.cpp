#include "editor/panels/problems/LiveChecks.h"

#include "core/checks/PropertyFindings.h"
#include "editor/document/Document.h"

namespace carom {

LiveChecks::LiveChecks(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &LiveChecks::start);
    start();
}

void LiveChecks::start()
{
    if (m_pack && *m_pack == m_document.pack())
        return;
    m_pack = std::make_shared<const Pack>(m_document.pack());
    m_upToDate = false;
    m_worker.start([this, pack = m_pack](const Worker::Link& link) {
        auto findings = m_checker.check(*pack, link.stop);
        if (!findings)
            return;
        std::ranges::move(checkProperties(*pack), std::back_inserter(*findings));
        const auto post = [&](std::vector<Finding> drifts) {
            drifts.insert(drifts.begin(), findings->begin(), findings->end());
            link.post([this, done = std::move(drifts)] {
                m_upToDate = true;
                emit found(done);
            });
        };
        // Playing takes seconds, for which the other findings do not wait.
        const std::vector<Finding> known = m_drift.known(*pack);
        post(known);
        if (const auto all = m_drift.check(*pack, {.stop = link.stop});
            all && all->size() != known.size())
            post(*all);
    });
}

} // namespace carom
