<?xml version="1.0" encoding="UTF-8"?>
<eml:eml xmlns:eml="eml://ecoinformatics.org/eml-2.1.1" packageId="lacewing-export" system="lacewing" xml:lang="en">
  <dataset>
    <title>Organisms found in crop photos</title>
    <creator><positionName>Lacewing user</positionName></creator>
    <abstract><para>Occurrences that Lacewing found in photos. Those marked unverified are a model's answers, which no person has checked. An insect on a trap's card recurs in each photo of that card.</para></abstract>
    <contact><positionName>Lacewing user</positionName></contact>
  </dataset>
</eml:eml>
