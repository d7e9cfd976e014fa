#include "core/lab/Crew.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace carom {
namespace {

class Crew {
public:
    /// Never destroyed, since its threads may outlast the end of `main`.
    static Crew& shared()
    {
        static auto* const crew = new Crew;
        return *crew;
    }

    std::future<void> start(std::packaged_task<void()> task)
    {
        std::future<void> done = task.get_future();
        const std::lock_guard lock(m_mutex);
        if (m_waiting <= m_tasks.size()) {
            std::thread(&Crew::serve, this).detach();
            ++m_waiting;
        }
        m_tasks.push_back(std::move(task));
        m_called.notify_one();
        return done;
    }

private:
    void serve()
    {
        constexpr std::chrono::seconds patience(5);
        std::unique_lock lock(m_mutex);
        while (m_called.wait_for(lock, patience, [this] { return !m_tasks.empty(); })) {
            std::packaged_task<void()> task = std::move(m_tasks.front());
            m_tasks.pop_front();
            --m_waiting;
            lock.unlock();
            task();
            lock.lock();
            ++m_waiting;
        }
        --m_waiting;
    }

    std::mutex m_mutex;
    std::condition_variable m_called;
    std::deque<std::packaged_task<void()>> m_tasks;
    size_t m_waiting = 0;
};

} // namespace

void workTogether(int jobs, const std::function<void(int)>& work)
{
    std::vector<std::future<void>> helpers;
    helpers.reserve(size_t(jobs));
    std::exception_ptr failure;
    try {
        for (int job = 1; job < jobs; ++job)
            helpers.push_back(
                Crew::shared().start(std::packaged_task<void()>([&work, job] { work(job); })));
        work(0);
    } catch (...) {
        failure = std::current_exception();
    }
    for (const auto& helper : helpers)
        helper.wait();
    if (failure)
        std::rethrow_exception(failure);
    for (auto& helper : helpers)
        helper.get();
}

} // namespace carom
