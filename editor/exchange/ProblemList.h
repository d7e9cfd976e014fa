#pragma once

#include "core/base/Problem.h"

#include <QListWidget>

namespace carom {

/// Warnings, and after them notes, in a dialog. It is hidden while there are none.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemList(QWidget* parent = nullptr);

    void list(const std::vector<Problem>& warnings, const std::vector<Problem>& notes);
};

} // namespace carom
