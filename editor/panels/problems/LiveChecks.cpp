#include "editor/panels/problems/LiveChecks.h"

#include "editor/document/Document.h"

namespace carom {

LiveChecks::LiveChecks(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_worker.setMaxThreadCount(1);
    m_worker.setThreadPriority(QThread::LowPriority);
    connect(&document, &Document::changed, this, &LiveChecks::start);
    start();
}

LiveChecks::~LiveChecks()
{
    m_stop.request_stop();
    m_worker.clear();
    m_worker.waitForDone();
}

void LiveChecks::start()
{
    if (m_pack && *m_pack == m_document.pack())
        return;
    m_pack = std::make_shared<const Pack>(m_document.pack());
    m_upToDate = false;
    std::exchange(m_stop, {}).request_stop();
    m_worker.clear();
    m_worker.start([this, pack = m_pack, stop = m_stop.get_token()] {
        auto findings = m_checker.check(*pack, stop);
        if (!findings)
            return;
        QMetaObject::invokeMethod(this, [this, stop, done = *std::move(findings)] {
            if (stop.stop_requested())
                return;
            m_upToDate = true;
            emit found(done);
        });
    });
}

} // namespace carom
