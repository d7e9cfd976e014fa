#pragma once

class QMenu;

namespace carom {

class Document;
class Workspace;

/// Adds the commands that only one game has. Each shows while a level of that game is open.
void addGameCommands(Document& document, Workspace& workspace, QMenu* menu);

} // namespace carom
