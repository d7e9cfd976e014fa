#pragma once

#include <QMenu>

namespace carom {

class NoticeBar;

/// Chooses the language of the next start.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(NoticeBar& notices, QWidget* parent);
};

} // namespace carom
