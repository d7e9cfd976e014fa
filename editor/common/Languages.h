#pragma once

#include <QList>
#include <QString>

/// The languages that Carom speaks: one for each file in `translations/`.
namespace carom {

struct Language {
    QString code; ///< Such as `de`.
    QString name; ///< In the language itself.
};

/// English comes first.
QList<Language> languages();

/// The code that the user has chosen for the next start; empty for the system's language.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// The choice if we speak it, else the first of the system's languages that we do, else English.
QString languageToUse(const QString& chosen, const QStringList& systemLanguages);

/// Translates our texts and Qt's own from now on. Windows that are open stay as they are.
void speak(const QString& code);
void speakChosenLanguage();

} // namespace carom
