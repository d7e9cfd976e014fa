#pragma once

#include "editor/document/RecoveryCopy.h"

#include <QThreadPool>
#include <QTimer>

namespace carom {

class Document;

/// Keeps a recovery copy for as long as a document is modified. Ending without `discard` leaves
/// the copy behind, as a crash does.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document, QObject* parent = nullptr);

    /// Puts abandoned work in the place of the open pack. After a failure both are as they were.
    Result<void> restore(const std::shared_ptr<RecoveryCopy>& copy);
    /// The document has just taken in what its file holds.
    void noteFile();
    /// The designer has given up the unsaved work.
    void discard();

signals:
    /// Once, until a copy has been written again.
    void failed(const carom::Problem& problem);
    /// That file has changed since, so the restored work has been given another name.
    void keptApart(const QString& path);

private:
    void follow();
    void write();
    void noteResult(const Result<void>& result);

    Document& m_document;
    std::shared_ptr<RecoveryCopy> m_copy;
    QString m_stamp;
    QTimer m_delay;
    int m_postponed = 0;
    bool m_failing = false;
    QThreadPool m_writer; ///< One thread, so that writing and removing keep their order.
};

} // namespace carom
