// For the small files that Qt generates for each QML module.
#pragma once

#include <QDir>
#include <QHash>
#include <QQmlEngineExtensionPlugin>
#include <QUrl>
#include <QtPlugin>
#include <QtQml/qqml.h>
#include <QtQml/qqmlmoduleregistration.h>
