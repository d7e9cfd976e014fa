#pragma once

#include "core/checks/PackChecker.h"
#include "core/lab/design/Drift.h"
#include "editor/common/Worker.h"

namespace carom {

class Document;

/// Checks the open pack on a thread of its own after every edit, and drops work that an edit has
/// overtaken.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    explicit LiveChecks(Document& document, QObject* parent = nullptr);

    /// Whether the last findings are those of the pack as it is now.
    bool upToDate() const { return m_upToDate; }

signals:
    void found(const std::vector<carom::Finding>& findings);

private:
    void start();

    Document& m_document;
    std::shared_ptr<const Pack> m_pack; ///< The one last handed to the worker.
    bool m_upToDate = false;
    // Only the worker touches these.
    PackChecker m_checker;
    DriftChecker m_drift;
    Worker m_worker;
};

} // namespace carom
