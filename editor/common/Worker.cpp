#include "editor/common/Worker.h"

#include <utility>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace carom {

Worker::Worker()
{
    m_pool.setMaxThreadCount(1);
    m_pool.setThreadPriority(QThread::LowPriority);
}

Worker::~Worker()
{
    stop();
    m_pool.waitForDone();
}

void Worker::start(std::function<void(const Link&)> job)
{
    stop();
    const std::stop_token token = m_stop.get_token();
    const Link link{token, [this, token](std::function<void()> run) {
                        QMetaObject::invokeMethod(this, [token, run = std::move(run)] {
                            if (!token.stop_requested())
                                run();
                        });
                    }};
    m_pool.start([link, job = std::move(job)] {
#ifdef Q_OS_LINUX
        // Qt's priorities do nothing here. The threads that a job starts inherit this.
        setpriority(PRIO_PROCESS, gettid(), 10);
#endif
        job(link);
    });
}

void Worker::stop()
{
    std::exchange(m_stop, {}).request_stop();
    m_pool.clear();
}

} // namespace carom
