#pragma once

#include <QString>

#include <functional>

class QLabel;
class QWidget;

/// The parts of a panel that come and go with the document.
namespace carom {

class Document;

/// Calls `refresh` now, and whenever the pack or what is current in it changes.
void follow(Document& document, QWidget& widget, const std::function<void()>& refresh);
/// `widget` has to be in a layout already.
void showWhile(Document& document, QWidget& widget, const std::function<bool()>& holds);

/// A quiet line between rows, which is hidden while `text` is empty.
QLabel* makeNote(Document& document, QWidget& parent, const std::function<QString()>& text);

} // namespace carom
