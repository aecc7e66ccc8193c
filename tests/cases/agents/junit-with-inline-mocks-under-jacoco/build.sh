# This release of Mockito cannot rewrite a class that has nest mates.
javac -g --release 8 -nowarn -d out -cp /usr/share/java/junit4.jar:/usr/share/java/mockito-core.jar:/usr/share/java/org.jacoco.core.jar *.java
mkdir out/mockito-extensions
echo mock-maker-inline > out/mockito-extensions/org.mockito.plugins.MockMaker
jar xf /usr/share/java/org.jacoco.agent.jar jacocoagent.jar
