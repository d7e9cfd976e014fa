#pragma once

#include <QAbstractButton>

namespace carom {

/// A ring while a value is the pack's; checked, and a dot, while the level overrides it.
class ScopeMarker : public QAbstractButton {
    Q_OBJECT

public:
    explicit ScopeMarker(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void explain();
};

} // namespace carom
