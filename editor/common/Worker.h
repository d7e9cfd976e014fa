#pragma once

#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace carom {

/// Runs one job at a time behind the window, and drops a job that a newer one has overtaken.
class Worker : public QObject {
public:
    /// What a job has of its worker.
    struct Link {
        std::stop_token stop;
        /// Runs a function on the window's thread, unless the job has been overtaken by then.
        std::function<void(std::function<void()>)> post;
    };

    Worker();
    ~Worker() override;

    /// Neither waits.
    void start(std::function<void(const Link&)> job);
    void stop();

private:
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace carom
