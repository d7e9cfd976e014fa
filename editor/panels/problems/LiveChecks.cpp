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
        if (auto findings = m_checker.check(*pack, link.stop)) {
            std::ranges::move(checkProperties(*pack), std::back_inserter(*findings));
            link.post([this, done = *std::move(findings)] {
                m_upToDate = true;
                emit found(done);
            });
        }
    });
}

} // namespace carom
